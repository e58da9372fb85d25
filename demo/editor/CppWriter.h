#pragma once

#include <Flourish/EffectWidget.h>

/// A function that makes a widget with the same settings.
QString cppFor(const Flourish::EffectWidget &effect);
