#pragma once

#include <Flourish/EffectWidget.h>

#include <QMetaProperty>

#include <functional>

/// The controls for one property. They write to the effect themselves.
struct Field
{
    QWidget *controls;
    std::function<void(const QVariant &)> show;
};

/// Chosen by the property's type. The caller owns the controls.
Field fieldFor(Flourish::EffectWidget &effect, const QMetaProperty &property);
