/* Arrays that grow. */
#ifndef AQI_UTIL_ARRAY_H
#define AQI_UTIL_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct aqi_array {
    void *items;
    size_t count, capacity;
    bool out_of_memory; /* an item could not be added */
} aqi_array;

/* The type of an array of `Type`. It starts as {0}, and is read through `items` and `count`. */
#define AQI_ARRAY(Type)                                                                            \
    union {                                                                                        \
        aqi_array array;                                                                           \
        struct {                                                                                   \
            Type *items; /* NOLINT(bugprone-macro-parentheses): a type takes no brackets */        \
            size_t count;                                                                          \
        };                                                                                         \
    }

/* Adds an item for the caller to fill, or gives NULL. Earlier items may move. */
void *aqi_array_append(aqi_array *array, size_t item_size);
void aqi_array_sort(aqi_array *array, size_t item_size, int (*compare)(const void *, const void *));
void aqi_array_free(aqi_array *array);

/* Each evaluates its argument once. */
/* NOLINTNEXTLINE(bugprone-sizeof-expression): an item may well be a pointer */
#define AQI_APPEND(typed) aqi_array_append(&(typed).array, sizeof *(typed).items)
#define AQI_SORT(typed, compare) aqi_array_sort(&(typed).array, sizeof *(typed).items, compare)
#define AQI_FREE(typed) aqi_array_free(&(typed).array)

#endif
