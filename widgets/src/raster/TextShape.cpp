#include "raster/TextShape.h"

#include <QFontInfo>
#include <QPainter>
#include <QRawFont>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace Flourish {
namespace {

/// The font size, in pixels, at which text is shaped before it is scaled to fit.
constexpr int kFittingSize = 96;
/// Wider than any line, and within the range of Qt's fixed-point text metrics.
constexpr qreal kEndlessLine = 8e6;
constexpr int kWrapSearchSteps = 8;
/// Each step shapes the text anew. For one of this many characters, the search therefore ends when it
/// fills this share of the area.
constexpr int kLongText = 1000;
constexpr qreal kGoodFill = 0.95;

QString withLineSeparators(QString text)
{
    text.replace(QLatin1String("\r\n"), QLatin1String("\n"));
    for (const QChar lineEnd : {QChar(u'\r'), QChar(u'\n'), QChar(QChar::ParagraphSeparator)})
        text.replace(lineEnd, QChar::LineSeparator);
    return text;
}

/// The share of a line's width that lies left of the common anchor.
qreal anchorShare(Qt::Alignment alignment)
{
    if (alignment.testFlag(Qt::AlignHCenter))
        return 0.5;
    return alignment.testFlag(Qt::AlignRight) ? 1 : 0;
}

QRectF inkOf(const QGlyphRun &run)
{
    const QRawFont font = run.rawFont();
    const QList<quint32> glyphs = run.glyphIndexes();
    const QList<QPointF> positions = run.positions();
    QRectF ink;
    for (qsizetype i = 0; i < glyphs.size(); ++i) {
        if (const QRectF box = font.boundingRect(glyphs[i]); !box.isEmpty())
            ink |= box.translated(positions[i]);
    }
    return ink;
}

} // namespace

TextShape::TextShape(const QString &text, const QFont &font, Qt::Alignment alignment, qreal wrapWidth)
    : m_emSize(QFontInfo(font).pixelSize())
{
    QFont gray = font;
    gray.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::NoSubpixelAntialias));
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WordWrap);
    QTextLayout layout(withLineSeparators(text), gray);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);

    layout.beginLayout();
    qreal top = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::min(wrapWidth, kEndlessLine));
        const qreal left = -std::round(line.naturalTextWidth() * anchorShare(alignment));
        line.setPosition({left, top});
        m_lines |= QRectF(left, top, line.naturalTextWidth(), line.height());
        if (line.lineNumber() == 0)
            m_baseline = line.ascent();
        top += line.height();
    }
    layout.endLayout();

    m_runs = layout.glyphRuns();
    for (const QGlyphRun &run : std::as_const(m_runs))
        m_ink |= inkOf(run);
}

TextShape TextShape::forFitting(const QString &text, QFont font, Qt::Alignment alignment, QSizeF area,
                                bool wrap)
{
    font.setPixelSize(kFittingSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    const auto fitScale = [area](const TextShape &shape) {
        return std::min(area.width() / shape.bounds().width(), area.height() / shape.bounds().height());
    };

    TextShape best(text, font, alignment);
    if (!wrap || best.inkBounds().isEmpty())
        return best;
    qreal narrow = kFittingSize;
    qreal wide = best.bounds().width();
    const bool isLong = text.size() >= kLongText;
    QSizeF last = best.bounds().size();
    for (int step = 0; step < kWrapSearchSteps && narrow < wide; ++step) {
        // Many lines cover about the same area at any width, which finds theirs in a step or two.
        const qreal guess = std::sqrt(last.width() * last.height() * area.width() / area.height());
        const qreal width =
            isLong && step < 2 && guess > narrow && guess < wide ? guess : std::sqrt(narrow * wide);
        TextShape candidate(text, font, alignment, width);
        last = candidate.bounds().size();
        (width * area.height() > last.height() * area.width() ? wide : narrow) = width;
        if (fitScale(candidate) > fitScale(best))
            best = std::move(candidate);
        const QSizeF fitted = last.scaled(area, Qt::KeepAspectRatio);
        if (isLong && fitted.width() * fitted.height() > kGoodFill * area.width() * area.height())
            break;
    }
    return best;
}

void TextShape::draw(QPainter &painter) const
{
    // Qt warns about an emoji that is scaled to nothing.
    if (m_emSize * painter.transform().m22() < 1)
        return;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing
                           | QPainter::SmoothPixmapTransform);
    for (const QGlyphRun &run : m_runs)
        painter.drawGlyphRun({}, run);
}

} // namespace Flourish
