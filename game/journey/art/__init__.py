"""The lands as SVG shapes, in stage units."""
