/* Finds the machines of a fleet that differ from the others in their group. */
#include "diagnose/summary.h"

#include <stdlib.h>

/* A mix of products that at most one machine in this many has is rare. */
enum { RARE_ONE_IN = 20 };

/* Each of these comparisons refines the one before it. */
typedef int member_order(const aqi_member *a, const aqi_member *b);

static int by_group(const aqi_member *a, const aqi_member *b)
{
    return strcmp(a->group, b->group);
}

static int by_hardware(const aqi_member *a, const aqi_member *b)
{
    int order = by_group(a, b);
    return order ? order : strcmp(a->hardware, b->hardware);
}

static int by_profile(const aqi_member *a, const aqi_member *b)
{
    int order = by_hardware(a, b);
    return order ? order : strcmp(a->profile, b->profile);
}

static int by_name(const void *left, const void *right)
{
    const aqi_member *a = left, *b = right;
    int order = by_profile(a, b);
    return order ? order : strcmp(a->name, b->name);
}

/* Members that stand together in the sorted list. */
typedef struct run {
    aqi_member *first;
    size_t count;
} run;

/* The members at the start of `*rest` that compare equal. They are taken off it. */
static run take_run(run *rest, member_order *compare)
{
    run taken = {rest->first, 1};
    while (taken.count < rest->count && compare(taken.first, taken.first + taken.count) == 0)
        taken.count++;
    rest->first += taken.count;
    rest->count -= taken.count;
    return taken;
}

/* A healthy profile beats a sick one. In a tie the later wins, which tends to have the newer
 * driver. */
static bool is_more_usual(run a, run b)
{
    if (a.first->is_healthy != b.first->is_healthy)
        return a.first->is_healthy;
    return a.count >= b.count;
}

static run most_usual_profile(run members)
{
    run best = take_run(&members, by_profile);
    while (members.count) {
        run next = take_run(&members, by_profile);
        if (is_more_usual(next, best))
            best = next;
    }
    return best;
}

static bool is_rare(run alike, run group, run usual)
{
    bool has_no_gpu = !*alike.first->hardware;
    if (alike.count >= usual.count)
        return false;
    return alike.count == 1 || alike.count * RARE_ONE_IN <= group.count || has_no_gpu;
}

static void compare_with(run members, const char *usual_profile)
{
    for (aqi_member *member = members.first; member < members.first + members.count; member++) {
        bool differs = !aqi_equal(member->profile, usual_profile);
        member->is_outlier = differs || !member->is_healthy;
        member->usual_profile = differs ? usual_profile : NULL;
    }
}

/* A machine is compared with those that have its products, or with the whole group if those
 * are rare. */
static void mark_in_group(run group)
{
    run usual = most_usual_profile(group);
    for (run rest = group; rest.count;) {
        run alike = take_run(&rest, by_hardware);
        run model = is_rare(alike, group, usual) ? usual : most_usual_profile(alike);
        compare_with(alike, model.first->profile);
    }
}

void aqi_mark_outliers(aqi_member *members, size_t count)
{
    if (count)
        qsort(members, count, sizeof *members, by_name);
    for (run rest = {members, count}; rest.count;)
        mark_in_group(take_run(&rest, by_group));
}
