/* What a user names on the command line: an architecture, a family, an IP version or a PCI id. */
#ifndef CLI_KEYS_H
#define CLI_KEYS_H

#include "cli/base.h"

typedef struct part_list {
    aqi_part *items;
    size_t count;
} part_list;

/* Adds it unless a build could not tell it from one that is there. */
void part_list_add(part_list *list, const aqi_part *part);
bool part_list_has(const part_list *list, const aqi_part *part);
void part_list_sort(part_list *list);

/* Adds what the key names and gives 0, or complains and gives an exit status. */
int resolve_key(const char *key, part_list *out);

#endif
