// The options that several commands share. Each writes into the target that it is given.
#pragma once

#include <span>

#include "cli/options/parser.hpp"
#include "cli/system/console.hpp"
#include "cli/system/file_names.hpp"
#include "maze/read.hpp"
#include "maze/records.hpp"

namespace maze::cli {

/// Three groups: ends and moves, reading, and the rules of a level.
void add_read_options(Parser& parser, ReadOptions& options, Replay* replay = nullptr);

/// A group for --files-from, --null, --jobs and --field.
void add_batch_options(Parser& parser, BatchOptions& options);

Option add_field_option(OptionGroup& group, RecordFields& fields);
Option add_max_cells_option(OptionGroup& group, std::size_t& max_cells);
Option add_quiet_option(OptionGroup& group, bool& quiet);
Option add_colour_option(OptionGroup& group, ColourChoice& colour);
Option add_order_option(OptionGroup& group, std::vector<Direction>& order,
                        const char* help = "Try moves in this order, such as N,E,S,W or all eight");

/// Makes --moves 4 the default. Throws UsageError, which names `cause`, if another rule was given.
void require_four_moves(ReadOptions& options, std::string_view cause);

/// Does that if the order names only the straight moves.
void fit_moves_to_order(ReadOptions& options, std::span<const Direction> order);

}  // namespace maze::cli
