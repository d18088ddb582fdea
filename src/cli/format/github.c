/* `list` as a matrix of GitHub Actions, with a job for each product. */
#include "cli/format/formats.h"

#include "cli/format/json.h"

enum { MOST_JOBS = 256 };

static void print_job(const aqi_summary *summary, const aqi_summary_row *row)
{
    json_open(NULL, '{');
    if (summary->label)
        json_text("group", row->sets->group);
    json_text("arch", row->sets->arch);
    json_text("product", row->sets->product);
    json_text("machine", row->sets->machine);
    print_machines_of_row(row);
    json_close('}');
}

aqi_result print_matrix(const aqi_summary *summary)
{
    /* GitHub refuses either matrix, with a message that names no cause. */
    if (!summary->rows.count) {
        complain("no machine has a GPU for the matrix");
        return AQI_RESULT_NO;
    }
    if (summary->rows.count > MOST_JOBS) {
        complain("GitHub takes at most %d jobs, and there are %zu; choose some with --where",
                 MOST_JOBS, summary->rows.count);
        return AQI_RESULT_BAD_INPUT;
    }
    json_use_one_line(); /* $GITHUB_OUTPUT takes one line for each value */
    json_open(NULL, '{');
    json_open("include", '[');
    for (size_t i = 0; i < summary->rows.count; i++)
        print_job(summary, &summary->rows.items[i]);
    json_close(']');
    json_close('}');
    return AQI_RESULT_YES;
}
