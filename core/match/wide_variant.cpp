#include "core/match/wide_variant.h"

#include <utility>

#include "core/match/event.h"

namespace layon {
namespace {

template <typename Variant, typename T>
Variant movedFrom(void* alternative) {
    return Variant{std::in_place_type<T>, std::move(*static_cast<T*>(alternative))};
}

template <typename... Alternatives>
constexpr auto makersOf(const std::variant<Alternatives...>* /*variant*/) {
    return std::array{&movedFrom<std::variant<Alternatives...>, Alternatives>...};
}

template <typename Variant>
constexpr auto makers = makersOf(static_cast<const Variant*>(nullptr));

}  // namespace

template <typename Variant>
WideVariant<Variant>::WideVariant(std::size_t index, void* alternative)
    : Variant(makers<Variant>[index](alternative)) {}

template <typename Variant>
WideVariant<Variant>::WideVariant() = default;
template <typename Variant>
WideVariant<Variant>::WideVariant(const WideVariant& other) = default;
template <typename Variant>
WideVariant<Variant>::WideVariant(WideVariant&& other) noexcept = default;
template <typename Variant>
WideVariant<Variant>& WideVariant<Variant>::operator=(const WideVariant& other) = default;
template <typename Variant>
WideVariant<Variant>& WideVariant<Variant>::operator=(WideVariant&& other) noexcept = default;
template <typename Variant>
WideVariant<Variant>::~WideVariant() = default;

template class WideVariant<AnyAction>;
template class WideVariant<AnyEvent>;

}  // namespace layon
