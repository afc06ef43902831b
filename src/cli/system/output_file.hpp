// Files that the user names for us to write.
#pragma once

#include <filesystem>

#include "cli/system/console.hpp"
#include "maze/draw.hpp"

namespace maze::cli {

/// Writes a file whole or not at all: an older one stays as it was until the new one is complete. A device,
/// a pipe or one of our open streams is written directly, and a symbolic link is followed. Throws WriteError.
void write_file(const std::filesystem::path& path, const Write& write);

/// `--image *.png` reads like a list of inputs, but names the first as the output. So this throws UsageError
/// if anything is stored there but an earlier output of the option: a `kind` of file, whose start `is_ours`
/// knows.
void refuse_to_replace(const std::filesystem::path& path, std::string_view option, std::string_view kind,
                       bool (*is_ours)(std::string_view head));

/// Throws UsageError if it names a folder.
std::filesystem::path file_path(const std::string& text);

/// Also throws if the file's folder is missing, so that a long run does not fail only at its end.
std::filesystem::path output_path(const std::string& text);

/// The same for --image. It must end in .svg or .png, and replace only a picture that --image drew.
std::filesystem::path image_path(const std::string& text);

/// For a run that prints results. Throws UsageError if they would be mixed into the picture.
void check_apart_from_stdout(const std::filesystem::path& image);

/// By the name's ending.
DrawingFormat image_format(const std::filesystem::path& image);

/// Throws UsageError if the file that an option writes is this input. Call it for each file that a run reads.
void refuse_to_overwrite(const std::string& input, std::string_view option,
                         const std::filesystem::path& output);

}  // namespace maze::cli
