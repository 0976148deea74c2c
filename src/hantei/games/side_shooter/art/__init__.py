"""The pictures. Large ones are painted at half size when first drawn, and then doubled."""
