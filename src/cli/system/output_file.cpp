#include "cli/system/output_file.hpp"

#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <fstream>
#include <memory>

#include "cli/system/console.hpp"
#include "cli/system/status.hpp"

namespace maze::cli {
namespace {

namespace fs = std::filesystem;

bool is_open_as(int descriptor, const fs::path& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/// The open stream that a name such as /dev/stderr or /dev/fd/3 leads to.
std::optional<int> descriptor_of(const fs::path& path) {
  for (const int descriptor :
       {STDOUT_FILENO, STDERR_FILENO, number_in(path.filename().native(), 0, INT_MAX).value_or(-1)}) {
    if (is_open_as(descriptor, path)) return descriptor;
  }
  return std::nullopt;
}

constexpr std::array endings{SIGHUP, SIGINT, SIGTERM};

/// Holds back the signals that end a run, so that a draft can be removed first.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : endings) {
      struct sigaction action {};
      if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_DFL) sigaddset(&held, signal);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

  static bool any_pending() {
    sigset_t pending;
    sigpending(&pending);
    return std::ranges::any_of(endings, [&](int signal) { return sigismember(&pending, signal) == 1; });
  }

 private:
  sigset_t before_{};
};

void write_stream(std::FILE* stream, const std::string& name, const Write& write) {
  DrainStream out([&](std::string_view piece) {
    if (HeldSignals::any_pending()) throw WriteError(name, EINTR);
    write_to(stream, name, piece);
  });
  write(out);
}

/// Takes what fopen gave, and closes it.
void write_directly(std::FILE* opened, const std::string& name, const Write& write) {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(opened, std::fclose);
  if (!file) throw WriteError(name, errno);
  write_stream(file.get(), name, write);
  if (std::fclose(file.release()) != 0) throw WriteError(name, errno);
}

bool has_extension(const fs::path& path, const char* extension) {
  return strcasecmp(path.extension().c_str(), extension) == 0;
}

}  // namespace

void write_file(const fs::path& path, const Write& write) {
  const std::string name = path.string();
  // To open it anew would wipe a log that the stream is appending to.
  if (const auto descriptor = descriptor_of(path)) {
    write_err("");  // What stdout has gathered comes first.
    return write_directly(fdopen(dup(*descriptor), "wb"), name, write);
  }
  std::error_code error;
  const fs::file_status older = fs::status(path, error);
  if (!fs::status_known(older)) throw WriteError(name, error.value());  // Such as a loop of links.
  if (fs::exists(older) && !fs::is_regular_file(older))
    return write_directly(std::fopen(path.c_str(), "wb"), name, write);

  // Renaming would replace a link itself, and asks nothing about the older file's permissions.
  fs::path target = path;
  while (fs::is_symlink(target, error)) target = target.parent_path() / fs::read_symlink(target);
  if (fs::exists(older) && access(target.c_str(), W_OK) != 0) throw WriteError(name, errno);
  const fs::path draft = fs::path(target).replace_filename(fmt::format(".maze-{}.part", getpid()));
  const HeldSignals held;
  try {
    write_directly(std::fopen(draft.c_str(), "wbx"), name, write);
    if (fs::exists(older)) fs::permissions(draft, older.permissions(), error);
    fs::rename(draft, target, error);
    if (error) throw WriteError(name, error.value());
  } catch (...) {
    fs::remove(draft, error);
    throw;
  }
}

void refuse_to_replace(const fs::path& path, std::string_view option, std::string_view kind,
                       bool (*is_ours)(std::string_view head)) {
  if (std::error_code ignored;
      !fs::is_regular_file(path, ignored) || fs::is_empty(path, ignored) || descriptor_of(path))
    return;
  std::array<char, 1024> head{};
  std::ifstream file(path, std::ios::binary);
  file.read(head.data(), head.size());
  if (is_ours({head.data(), static_cast<std::size_t>(file.gcount())})) return;
  throw UsageError(
      fmt::format("{} would overwrite '{}', which is no {}; give another name, or remove that file", option,
                  path.string(), kind));
}

fs::path file_path(const std::string& text) {
  fs::path path = text;
  if (std::error_code ignored; !path.has_filename() || fs::is_directory(path, ignored))
    throw UsageError(fmt::format("'{}' names no file", text));
  return path;
}

fs::path output_path(const std::string& text) {
  fs::path path = file_path(text);
  if (std::error_code ignored; path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored)) {
    throw UsageError(
        fmt::format("there is no folder '{}' to write '{}' in", path.parent_path().string(), text));
  }
  return path;
}

fs::path image_path(const std::string& text) {
  if (!has_extension(text, ".svg") && !has_extension(text, ".png"))
    throw UsageError(fmt::format("'{}' must end in .svg or .png", text));
  refuse_to_replace(text, "this", "picture that --image drew", is_drawn_picture);
  return output_path(text);
}

void check_apart_from_stdout(const fs::path& image) {
  if (!is_open_as(STDOUT_FILENO, image)) return;
  throw UsageError(
      fmt::format("--image and stdout both lead to '{}'; send the text elsewhere", image.string()));
}

DrawingFormat image_format(const fs::path& image) {
  return has_extension(image, ".svg") ? DrawingFormat::Svg : DrawingFormat::Png;
}

void refuse_to_overwrite(const std::string& input, std::string_view option, const fs::path& output) {
  std::error_code ignored;
  if (!fs::is_regular_file(output, ignored)) return;
  if (input == "-" ? !is_open_as(STDIN_FILENO, output) : !fs::equivalent(input, output, ignored)) return;
  throw UsageError(fmt::format("{} would overwrite {}, which is an input; give it another name or folder",
                               option, input == "-" ? "stdin's file" : fmt::format("'{}'", input)));
}

}  // namespace maze::cli
