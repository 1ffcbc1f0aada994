#include "render/pen.h"

static const cairo_user_data_key_t recorder_key;

void
mw_pen_record (cairo_t *cr, const MwRecorder *recorder)
{
  cairo_set_user_data (cr, &recorder_key, (void *) recorder, NULL);
}

void
mw_pen_add_run (void *cr, const MwMeshSide *lines, int count)
{
  const MwRecorder *recorder = cairo_get_user_data (cr, &recorder_key);
  if (count > 0 && recorder)
    recorder->run (recorder->data, lines, count);
  if (count == 0 || recorder)
    return;
  cairo_move_to (cr, lines->from.x, lines->from.y);
  for (const MwMeshSide *line = lines; line < lines + count; line++)
    if (line->radius == 0)
      cairo_line_to (cr, line->to.x, line->to.y);
    else
      (line->to_angle > line->from_angle ? cairo_arc : cairo_arc_negative) (
        cr, line->centre.x, line->centre.y, line->radius, line->from_angle, line->to_angle);
}

void
mw_pen_paint (cairo_t *cr, bool fill, bool stroke)
{
  const MwRecorder *recorder = cairo_get_user_data (cr, &recorder_key);
  if (recorder)
    recorder->paint (recorder->data, cr, fill, stroke);
  if (fill && !recorder)
    cairo_fill_preserve (cr);
  if (stroke && !recorder)
    cairo_stroke_preserve (cr);
}
