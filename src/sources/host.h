/* What this process and its host are like, apart from their devices. */
#ifndef AQI_SOURCES_HOST_H
#define AQI_SOURCES_HOST_H

#include "facts/machine.h"

/* Takes the system, its traits and the variables that bear on devices. False when out of memory. */
bool aqi_capture_host(aqi_machine *machine);
/* Whether a variable makes a runtime give its GPUs another target's name. */
bool aqi_host_has_windows_drivers(void); /* also under WSL */
bool aqi_host_overrides_target(void);

#endif
