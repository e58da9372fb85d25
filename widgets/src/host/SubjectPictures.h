#pragma once

#include "core/Effect.h"

#include <QPointer>
#include <QWidget>

namespace Flourish {

/// Has widgets paint themselves for an effect that lies over them: its outline, or a snapshot.
class SubjectPictures
{
public:
    /// `source` is the widget to paint. If it is `effect` itself, its children are painted.
    SubjectPictures(QWidget &effect, QWidget &source, std::optional<QRect> part);

    /// Adds the pictures that `sight` asks for, taking them first if they are due.
    void addTo(Subject &subject, Sight sight, const QWidget *overlay);
    /// Afterwards the pictures stay as they are, whatever becomes of the source.
    void freeze() { m_source = nullptr; }
    /// Qt does not say when a widget's picture changes. So an outline is taken again after a paint that the
    /// effect did not ask for, and after every few that it did.
    void notePaint(bool wasRequested);

private:
    using Picture = std::shared_ptr<Surface>;

    Picture newPicture(const Canvas &canvas, const QRect &area,
                       const std::function<void(QPainter &)> &paint) const;
    void paintSource(QPainter &painter, const QWidget *overlay) const;
    void paintBehind(QPainter &painter, const QRect &area) const;
    void takeSnapshot(const Canvas &canvas, const QRect &area, Sight sight);

    QWidget &m_effect;
    QPointer<QWidget> m_source;
    const std::optional<QRect> m_part; ///< of the source
    Picture m_picture;
    Picture m_behind;
    QRgb m_colorBehind = 0;
    bool m_isItem = false;
    int m_paintsUntilOutline = 0;
    bool m_isTaking = false;
};

} // namespace Flourish
