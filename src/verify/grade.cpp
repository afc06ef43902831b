#include "verify/grade.hpp"

#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/printable.hpp"

namespace maze {

void write_text(std::string_view file, const Judgement& judgement, bool colour, Sink& sink) {
  if (judgement.reason) return write_diagnostic(file, *judgement.reason, colour, sink);
  const std::string path = judgement.steps ? counted(*judgement.steps, "step") : "no path";
  sink.print("{}\n", printable(formatted("{}: right, {}", file, path)));
}

void write_json(std::string_view file, const Judgement& judgement, Sink& sink) {
  sink.print(R"({{"file":{},"status":"{}")", json_string(file), name(judgement.grade));
  if (judgement.steps) sink.print(R"(,"steps":{})", *judgement.steps);
  if (judgement.reason) {
    sink.write(R"(,"reason":)");
    sink.print(R"({{"severity":"{}",)", name(judgement.reason->severity));
    write_finding_keys(*judgement.reason, sink);
    if (judgement.reason->cell) sink.print(R"(,"cell":[{}])", to_string(*judgement.reason->cell));
    sink.write("}");
  }
  sink.write("}\n");
}

}  // namespace maze
