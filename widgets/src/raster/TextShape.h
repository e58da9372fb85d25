#pragma once

#include <QFont>
#include <QRectF>
#include <QTextLayout>

#include <limits>
#include <memory>

class QPainter;

namespace Flourish {

/// Plain text, laid out as a QLabel lays it out, to be drawn at any scale.
class TextShape
{
public:
    static constexpr qreal kNoWrap = std::numeric_limits<qreal>::infinity();

    /// A text runs as its first letter does, whatever the direction of the widget.
    static Qt::LayoutDirection directionOf(const QString &text)
    {
        return text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight;
    }

    /// Lines are aligned with each other as `alignment` says, left and right being absolute.
    TextShape(const QString &text, const QFont &font, Qt::Alignment alignment, qreal wrapWidth = kNoWrap);

    /// For text that will be scaled to fit `area`. With `wrap`, lines break where that makes it clearly
    /// larger.
    static TextShape forFitting(const QString &text, const QFont &font, Qt::Alignment alignment, QSizeF area,
                                bool wrap);

    /// Where there is ink; empty when there is none.
    QRectF inkBounds() const { return m_ink; }
    /// The lines' own box, grown where ink overhangs. It stays put when one digit replaces another.
    QRectF bounds() const { return m_lines | m_ink; }
    /// The scale at which bounds() just fits into an area.
    qreal scaleToFit(QSizeF area) const;
    /// The baseline of the first line.
    qreal baseline() const { return m_layout->lineAt(0).ascent(); }
    qreal emSize() const { return m_emSize; }
    int lineCount() const { return m_layout->lineCount(); }

    /// Draws with the painter's pen and transform. Colour emoji keep their colours.
    void draw(QPainter &painter) const;

private:
    void measure();

    std::unique_ptr<QTextLayout> m_layout;
    QRectF m_lines;
    QRectF m_ink;
    qreal m_emSize;
};

} // namespace Flourish
