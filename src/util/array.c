#include "util/array.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4 };

void *aqi_array_append(aqi_array *array, size_t item_size)
{
    if (array->count == array->capacity) {
        size_t capacity = array->capacity ? 2 * array->capacity : FIRST_CAPACITY;
        void *grown = realloc(array->items, capacity * item_size);
        if (!grown) {
            array->out_of_memory = true;
            return NULL;
        }
        array->items = grown;
        array->capacity = capacity;
    }
    return (char *)array->items + array->count++ * item_size;
}

void aqi_array_sort(aqi_array *array, size_t item_size, int (*compare)(const void *, const void *))
{
    if (array->count) /* qsort may not be given NULL */
        qsort(array->items, array->count, item_size, compare);
}

void aqi_array_free(aqi_array *array)
{
    free(array->items);
    *array = (aqi_array){0};
}
