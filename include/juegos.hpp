// juegos for C++11: the functions of juegos.h, with owners and exceptions. MIT OR Apache-2.0.
//
//     juegos::World world(juegos_world_create("Menta"));
//     juegos::Level level(juegos_level_create("Hierbabuena", 6, 8, 1500, 12));
//     juegos::check(juegos_world_add_level(world, level));
//     std::cout << juegos::text(juegos_world_describe(world));

#ifndef JUEGOS_HPP
#define JUEGOS_HPP

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "juegos.h"

namespace juegos {

// A failed call. what() is the library's message.
class Error : public std::runtime_error {
public:
    Error(JuegosStatus status, const char *message) : std::runtime_error(message), status_(status) {}
    JuegosStatus status() const noexcept { return status_; }

private:
    JuegosStatus status_;
};

// Throws an Error unless the call succeeded.
inline void check(JuegosStatus status) {
    if (status != JUEGOS_OK) throw Error(status, juegos_last_error());
}

// Takes over a `char *` that a call returned, and throws if the call failed. "Null with
// JUEGOS_OK" gives an empty string.
inline std::string text(char *returned) {
    std::unique_ptr<char, decltype(&juegos_string_destroy)> owner(returned, juegos_string_destroy);
    if (!returned) check(juegos_last_status());
    return returned ? returned : "";
}

namespace detail {

template <class Handle, JuegosStatus (*destroy)(Handle), class Parent, Parent (*parent)(Handle)>
JuegosStatus destroy_unless_added(Handle handle) {
    bool is_alone = JUEGOS_IS_NULL(parent(handle)) && juegos_last_status() == JUEGOS_OK;
    return is_alone ? destroy(handle) : JUEGOS_OK;
}

}  // namespace detail

// Owns a handle, and stands for it in any call. It can be moved but not copied: for a copy, wrap
// what the object's _clone function gives.
template <class Handle, JuegosStatus (*destroy)(Handle)>
class Owned {
public:
    Owned() noexcept : handle_() {}

    // Takes over a handle that a call returned, and throws if the call failed. "Null with
    // JUEGOS_OK" gives an empty owner.
    explicit Owned(Handle returned) : handle_(returned) {
        if (JUEGOS_IS_NULL(returned)) check(juegos_last_status());
    }

    Owned(Owned &&other) noexcept : handle_(other.release()) {}

    Owned &operator=(Owned &&other) noexcept {
        Handle taken = other.release();
        Owned previous(std::move(*this));
        handle_ = taken;
        return *this;
    }

    ~Owned() {
        if (*this) destroy(handle_);
    }

    operator Handle() const noexcept { return handle_; }
    Handle get() const noexcept { return handle_; }
    explicit operator bool() const noexcept { return !JUEGOS_IS_NULL(handle_); }

    // Gives the handle up without destroying it.
    Handle release() noexcept {
        Handle handle = handle_;
        handle_ = Handle();
        return handle;
    }

private:
    Handle handle_;
};

using CodeSet = Owned<JuegosCodeSet, juegos_code_set_destroy>;
using Mastermind = Owned<JuegosMastermind, juegos_mastermind_destroy>;
using Series = Owned<JuegosSeries, juegos_series_destroy>;
using Solver = Owned<JuegosSolver, juegos_solver_destroy>;
using Tree = Owned<JuegosTree, juegos_tree_destroy>;

using BestTimes = Owned<JuegosBestTimes, juegos_best_times_destroy>;
using Layout = Owned<JuegosLayout, juegos_layout_destroy>;
using Minesweeper = Owned<JuegosMinesweeper, juegos_minesweeper_destroy>;
using Position = Owned<JuegosPosition, juegos_position_destroy>;
using Review = Owned<JuegosReview, juegos_review_destroy>;
using Statistics = Owned<JuegosStatistics, juegos_statistics_destroy>;

using Analysis = Owned<JuegosAnalysis, juegos_analysis_destroy>;
using Campaign = Owned<JuegosCampaign, juegos_campaign_destroy>;
using Match3 = Owned<JuegosMatch3, juegos_match3_destroy>;
using World = Owned<JuegosWorld, juegos_world_destroy>;

using Batch = Owned<JuegosBatch, juegos_batch_destroy>;

// These two leave alone a level that is in a world, and an objective that is in a level. Finding
// that out is a call like any other, so it replaces juegos_last_status() and juegos_last_error().
using Level = Owned<JuegosLevel, detail::destroy_unless_added<JuegosLevel, juegos_level_destroy,
                                                              JuegosWorld, juegos_level_world>>;
using Objective =
    Owned<JuegosObjective, detail::destroy_unless_added<JuegosObjective, juegos_objective_destroy,
                                                        JuegosLevel, juegos_objective_level>>;

}  // namespace juegos

#endif
