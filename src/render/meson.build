render_deps = [design_dep, cairo_dep, pango_dep]

render_lib = static_library(
  'mg-render',
  'mg-color.c',
  'mg-draw-board.c',
  'mg-draw-design.c',
  'mg-draw-marks.c',
  'mg-draw-pencil.c',
  'mg-draw-picture.c',
  'mg-draw-piece.c',
  'mg-draw-rules.c',
  'mg-glaze.c',
  'mg-look-cells.c',
  'mg-look-edges.c',
  'mg-look-frame.c',
  'mg-motif.c',
  'mg-outline.c',
  'mg-tile.c',
  'mg-viewport.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: render_deps,
)
