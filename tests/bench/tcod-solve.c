/* The peer of `mazewright-cli solve`: reads a maze's text, floods it with libtcod, and prints the
 * steps from S to G. */
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int
main (int argc, char **argv)
{
  FILE *file = argc == 2 ? fopen (argv[1], "rb") : NULL;
  if (!file || fseek (file, 0, SEEK_END) != 0)
    return 2;
  long size = ftell (file);
  char *text = calloc (size + 1, 1);
  if (!text || fseek (file, 0, SEEK_SET) != 0 || fread (text, size, 1, file) != 1)
    return 1;

  int width = (int) strcspn (text, "\n"), pitch = width + 1, height = (int) (size / pitch);
  TCOD_map_t map = TCOD_map_new (width, height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      TCOD_map_set_properties (map, x, y, false, text[y * pitch + x] != '#');
  int start = (int) (strchr (text, 'S') - text), goal = (int) (strchr (text, 'G') - text);
  TCOD_dijkstra_t flood = TCOD_dijkstra_new (map, 0);
  TCOD_dijkstra_compute (flood, start % pitch, start / pitch);
  printf ("%.0f\n", TCOD_dijkstra_get_distance (flood, goal % pitch, goal / pitch));
  return 0;
}
