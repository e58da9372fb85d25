#pragma once

#include <QLoggingCategory>
#include <QObject>

#include <initializer_list>

namespace Flourish {

Q_DECLARE_LOGGING_CATEGORY(logCategory)

/// Warns that a value for the property or slot `member` was not taken.
void warnRefused(const QObject &widget, const char *member, const char *reason);

/// Whether the arguments of a slot are usable. Warns once if not.
bool acceptFinite(const QObject &widget, const char *member, std::initializer_list<qreal> values);

inline constexpr const char *kNotFinite = "it is not a finite number";

} // namespace Flourish
