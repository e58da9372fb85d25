#pragma once

#include <QFont>
#include <QGlyphRun>
#include <QList>
#include <QRectF>

#include <limits>

class QPainter;

namespace Flourish {

/// Plain text shaped by Qt, to be drawn at any scale.
class TextShape
{
public:
    static constexpr qreal kNoWrap = std::numeric_limits<qreal>::infinity();

    TextShape() = default;
    /// Lines are aligned with each other as `alignment` says, left and right being absolute.
    TextShape(const QString &text, const QFont &font, Qt::Alignment alignment, qreal wrapWidth = kNoWrap);

    /// For text that will be scaled to fit `area`. With `wrap`, lines break where that makes it largest.
    static TextShape forFitting(const QString &text, QFont font, Qt::Alignment alignment, QSizeF area,
                                bool wrap);

    /// Where there is ink; empty when there is none.
    QRectF inkBounds() const { return m_ink; }
    /// The lines' own box, grown where ink overhangs. It stays put when one digit replaces another.
    QRectF bounds() const { return m_lines | m_ink; }
    /// The baseline of the first line.
    qreal baseline() const { return m_baseline; }
    qreal emSize() const { return m_emSize; }

    /// Draws with the painter's pen and transform. Colour emoji keep their colours.
    void draw(QPainter &painter) const;

private:
    QList<QGlyphRun> m_runs;
    QRectF m_lines;
    QRectF m_ink;
    qreal m_baseline = 0;
    qreal m_emSize = 0;
};

} // namespace Flourish
