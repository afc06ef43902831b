// Each NAME.txt in tests/read/cases is solved with --shortest, and must give what NAME.expected says. That
// file may start with a line of options. Each reading that an error offers is tried too.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {
namespace {

std::string cell_in_words(const nlohmann::json& cell) { return cell.at(0).dump() + ',' + cell.at(1).dump(); }

std::string verdict_in_words(const nlohmann::json& result) {
  std::string text = result.at("layout").get<std::string>() + ' ' + result.at("rows").dump() + 'x' +
                     result.at("cols").dump() + " with " + result.at("moves").get<std::string>() +
                     " moves, from " + cell_in_words(result.at("start")) + " to";
  for (const nlohmann::json& goal : result.at("goals")) text += ' ' + cell_in_words(goal);
  text += result.contains("steps") ? '\n' + result.at("steps").dump() + " steps\n" : "\nno path\n";
  for (const nlohmann::json& warning : result.value("warnings", nlohmann::json::array()))
    text += "warning " + warning.at("code").get<std::string>() + '\n';
  return text;
}

std::string refusal_in_words(const Scratch& folder, const std::string& command, const nlohmann::json& error) {
  std::string text = "error " + error.at("code").get<std::string>() + " at " +
                     std::to_string(error.value("line", 0)) + ':' + std::to_string(error.value("column", 0)) +
                     '\n';
  for (const nlohmann::json& reading : error.value("readings", nlohmann::json::array())) {
    std::string pasted = command;
    for (const nlohmann::json& word : reading.at("options")) pasted += " '" + word.get<std::string>() + "'";
    text += "offer " + reading.at("options").dump() + " gives status " +
            std::to_string(folder.run(pasted).status) + '\n';
  }
  return text;
}

}  // namespace

TEST_CASE("each small input reads as its expected file says") {
  std::vector<std::filesystem::path> inputs;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(MAZE_SOURCE_DIR "/tests/read/cases")) {
    if (entry.path().extension() == ".txt") inputs.push_back(entry.path());
  }
  REQUIRE(!inputs.empty());
  const Scratch folder;
  for (std::filesystem::path input : inputs) {
    folder.write("maze.txt", read_file(input));
    std::string expected = read_file(input.replace_extension("expected"));
    std::string command = "maze --shortest --format json maze.txt";
    if (constexpr std::string_view heading = "options"; expected.starts_with(heading)) {
      const std::size_t end = expected.find('\n');
      command += expected.substr(heading.size(), end - heading.size());
      expected.erase(0, end + 1);
    }
    const auto result = nlohmann::json::parse(folder.run(command).out);
    CAPTURE(input.stem().string());
    CHECK((result.contains("error") ? refusal_in_words(folder, command, result.at("error"))
                                    : verdict_in_words(result)) == expected);
  }
}

}  // namespace maze::test
