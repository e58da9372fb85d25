#pragma once

#include "core/Player.h"
#include "host/InputGuard.h"
#include "host/Overlay.h"
#include "host/PointerInput.h"

#include <Flourish/EffectWidget.h>

namespace Flourish {

/// The private half of an EffectWidget: it gives an effect and its player a place among Qt's widgets.
class WidgetHost final : private Host
{
    Q_DISABLE_COPY_MOVE(WidgetHost)

public:
    WidgetHost(EffectWidget &widget, std::unique_ptr<Effect> effect);
    ~WidgetHost() = default;

    static WidgetHost *of(const EffectWidget &widget) { return widget.m_host.get(); }

    Effect &effect() const { return *m_effect; }
    Player &player() { return m_player; }
    PointerInput &pointerInput() { return m_pointerInput; }

    /// Sees each of the widget's events first. Returns true if that is all there is to do.
    bool handle(QEvent &event);
    void paint(const QRegion &region);

    bool isOverlay(const QObject *child) const { return child == m_overlay.widget(); }
    /// Whether the widget's children are out of the user's reach.
    bool guardsChildren() const;
    /// Whether there is a cover that Space or a screen reader may take off.
    bool canActivate() const;
    /// Does so if there is. The widget may be gone afterwards.
    void activate();

private:
    View view() const override;
    void requestPaint(const QRegion &area) override;
    void followStatus() override;

    void paintLayer(QPainter &painter, const QRegion &region, Layer layer);
    void updateOpacity();

    EffectWidget &m_widget;
    const std::unique_ptr<Effect> m_effect;
    Player m_player;
    PointerInput m_pointerInput;
    Overlay m_overlay;
    InputGuard m_guard;
    Status m_announced; ///< what screen readers know
    bool m_awaitsPaint = false;
};

} // namespace Flourish
