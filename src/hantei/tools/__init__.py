"""Debugger, solver, scaffolding and packer."""
