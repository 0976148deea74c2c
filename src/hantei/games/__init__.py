"""The bundled games. They use the public API only."""
