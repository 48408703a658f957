"""One description of a drawing, written as SVG or as the pages of a PDF.

`shapes` is the description, `colours` its palette, `layout` finds places on paper, `lettering`
measures and fits text, and `svg` and `pdf` write the result.
"""
