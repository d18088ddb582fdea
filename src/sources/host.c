#include "sources/host.h"

#include "os/os.h"

static const aqi_variable_row *row_of(const char *assignment)
{
    aqi_name name;
    size_t length = strcspn(assignment, "=");
    aqi_copy_text(name.text, sizeof name.text, assignment, length);
    return assignment[length] ? aqi_variable_named(name.text) : NULL;
}

static void capture_variable(void *variables, const char *assignment)
{
    if (row_of(assignment))
        aqi_pairs_add_text(variables, assignment);
}

static void capture_system(aqi_machine *machine)
{
    AQI_COPY(machine->system, AQI_SYSTEM);
    aqi_host_traits(machine->traits, sizeof machine->traits);
}

bool aqi_host_has_windows_drivers(void)
{
    aqi_machine machine = {0};
    capture_system(&machine);
    return aqi_has_windows_drivers(&machine);
}

bool aqi_capture_host(aqi_machine *machine)
{
    capture_system(machine);
    aqi_each_variable(capture_variable, &machine->variables);
    return !machine->variables.array.out_of_memory;
}

static void notice_override(void *is_overridden, const char *assignment)
{
    const aqi_variable_row *row = row_of(assignment);
    if (row && row->role == AQI_ROLE_TARGET_OVERRIDE && strchr(assignment, '=')[1])
        *(bool *)is_overridden = true;
}

bool aqi_host_overrides_target(void)
{
    bool is_overridden = false;
    aqi_each_variable(notice_override, &is_overridden);
    return is_overridden;
}
