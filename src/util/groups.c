#include "util/groups.h"

bool aqi_numbers_add(aqi_numbers *numbers, size_t number)
{
    size_t *added = AQI_APPEND(*numbers);
    if (added)
        *added = number;
    return added != NULL;
}

int64_t aqi_groups_add(aqi_groups *groups, const void *key, size_t size, size_t member)
{
    int64_t number = aqi_set_add(&groups->keys, key, size);
    if (number == AQI_NONE)
        return AQI_NONE;
    while (groups->members.count <= (size_t)number) {
        aqi_numbers *fresh = AQI_APPEND(groups->members);
        if (!fresh)
            return AQI_NONE;
        *fresh = (aqi_numbers){0};
    }
    return aqi_numbers_add(&groups->members.items[number], member) ? number : AQI_NONE;
}

void aqi_groups_free(aqi_groups *groups)
{
    for (size_t i = 0; i < groups->members.count; i++)
        AQI_FREE(groups->members.items[i]);
    AQI_FREE(groups->members);
    aqi_set_free(&groups->keys);
}
