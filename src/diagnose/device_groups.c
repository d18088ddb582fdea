#include "diagnose/device_groups.h"

const char *aqi_hider_of_view(const aqi_selector *selector, const aqi_inventory *inventory,
                              const aqi_sighting *view)
{
    if (view->hidden_by)
        return view->hidden_by;
    return aqi_selector_takes_view(selector, inventory, view) ? NULL : aqi_selector_variable();
}
