// JUnit XML in three parts, since the totals come first and a run's test cases may not fit in memory.
#pragma once

#include "check/report.hpp"

namespace maze {

void write_junit_head(const Tally& tally, Sink& sink);
void write_junit_case(const Report& report, Sink& sink);
void write_junit_foot(Sink& sink);

}  // namespace maze
