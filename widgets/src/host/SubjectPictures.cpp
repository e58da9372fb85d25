#include "host/SubjectPictures.h"

#include "host/Placement.h"
#include "raster/Drawing.h"
#include "raster/Painting.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QScopedValueRollback>

namespace Flourish {
namespace {

/// Frames from one outline to the next: at least so many, and one for each so many logical pixels.
constexpr int kLeastOutlinePeriod = 6;
constexpr int kPixelsPerOutlineFrame = 20'000;
/// A container that paints less than this share of itself gets its background too, and so is one sheet.
constexpr double kLeastSheetCoverage = 0.6;

bool haveSameAlpha(const Surface &a, const Surface &b)
{
    for (int y = 0; y < a.height() && a.size() == b.size(); ++y) {
        if (!std::equal(a.row(y), a.row(y) + a.width(), b.row(y),
                        [](QRgb p, QRgb q) { return qAlpha(p) == qAlpha(q); }))
            return false;
    }
    return a.size() == b.size();
}

double coverageOf(const Surface &picture, const QRect &pixels)
{
    constexpr int kSamples = 24;
    const QRect area = pixels & picture.rect();
    int sum = 0;
    for (int i = 0; i < kSamples * kSamples && !area.isEmpty(); ++i) {
        sum += qAlpha(picture.row(
            area.top()
            + (2 * (i / kSamples) + 1) * area.height()
                  / (2 * kSamples))[area.left() + (2 * (i % kSamples) + 1) * area.width() / (2 * kSamples)]);
    }
    return sum / (255.0 * kSamples * kSamples);
}

} // namespace

SubjectPictures::SubjectPictures(QWidget &effect, QWidget &source, std::optional<QRect> part)
    : m_effect(effect)
    , m_source(&source)
    , m_part(part)
{
}

void SubjectPictures::notePaint(bool wasRequested)
{
    if (!m_isTaking)
        m_paintsUntilOutline = wasRequested ? m_paintsUntilOutline - 1 : 0;
}

void SubjectPictures::addTo(Subject &subject, Sight sight, const QWidget *overlay)
{
    const Canvas canvas = screenCanvasOf(m_effect);
    const bool isDue = !m_picture || m_picture->size() != canvas.pixels
                       || (sight == Sight::Outline && m_paintsUntilOutline <= 0);
    const bool canPaint =
        m_source && (m_source == &m_effect || !m_source->testAttribute(Qt::WA_WState_InPaintEvent));
    if (isDue && canPaint && !m_isTaking) {
        const QScopedValueRollback taking(m_isTaking, true);
        if (sight == Sight::Outline) {
            const Picture outline =
                newPicture(canvas, subject.area, [&](QPainter &painter) { paintSource(painter, overlay); });
            if (!m_picture || !haveSameAlpha(*m_picture, *outline))
                m_picture = outline;
            m_paintsUntilOutline =
                int(std::max<qint64>(kLeastOutlinePeriod, qint64(subject.area.width()) * subject.area.height()
                                                              / kPixelsPerOutlineFrame));
        } else {
            takeSnapshot(canvas, subject.area, sight);
        }
    }
    if (m_picture && m_picture->size() == canvas.pixels) {
        subject.picture = m_picture;
        subject.behind = m_behind;
        subject.colorBehind = m_colorBehind;
        subject.isItem = m_isItem;
    }
}

void SubjectPictures::takeSnapshot(const Canvas &canvas, const QRect &area, Sight sight)
{
    const QRect part = m_part.value_or(m_source->rect());
    const auto behind = [&](QPainter &painter) { paintBehind(painter, part); };
    m_picture = newPicture(canvas, area, [&](QPainter &painter) { paintSource(painter, nullptr); });
    if (sight == Sight::SnapshotAndBehind) {
        m_behind = newPicture(canvas, area, behind);
    } else if (m_source->findChild<QWidget *>()
               && coverageOf(*m_picture, toPixels(area, canvas.scale).boundingRect()) < kLeastSheetCoverage) {
        m_picture = newPicture(canvas, area, [&](QPainter &painter) {
            behind(painter);
            paintSource(painter, nullptr);
        });
    }

    QImage spot(1, 1, QImage::Format_ARGB32_Premultiplied);
    spot.fill(m_source->palette().window().color());
    QPainter painter(&spot);
    painter.translate(-part.center());
    paintBehind(painter, {part.center(), QSize(1, 1)});
    m_colorBehind = spot.pixel(0, 0);
    m_isItem = m_part && isViewport(*m_source) && qobject_cast<QAbstractItemView *>(m_source->parent());
}

/// `paint` draws in the source's coordinates. What it draws falls on the device pixels that it has in the
/// window.
SubjectPictures::Picture SubjectPictures::newPicture(const Canvas &canvas, const QRect &area,
                                                     const std::function<void(QPainter &)> &paint) const
{
    auto picture = std::make_shared<Surface>();
    picture->reshape(canvas.pixels);
    fillSurface(*picture, 0);
    QImage image = imageView(*picture);
    image.setDevicePixelRatio(canvas.scale);
    QPainter painter(&image);
    const QPointF corner = m_effect.mapTo(m_effect.window(), QPointF());
    painter.translate(corner - QPointF(nearestPixel(corner * canvas.scale)) / canvas.scale + area.topLeft()
                      - m_part.value_or(QRect()).topLeft());
    paint(painter);
    return picture;
}

void SubjectPictures::paintSource(QPainter &painter, const QWidget *overlay) const
{
    if (m_source != &m_effect) {
        const QRect part = m_part.value_or(m_source->rect());
        // A window has no parent to give it a background.
        m_source->render(
            &painter, part.topLeft(), part,
            QWidget::DrawChildren
                | (m_source->isWindow() ? QWidget::DrawWindowBackground : QWidget::RenderFlags()));
        return;
    }
    for (QObject *object : QObjectList(m_effect.children())) {
        QWidget *child = asChildWidget(object);
        if (child && child != overlay && !child->isHidden()
            && !child->testAttribute(Qt::WA_WState_InPaintEvent))
            child->render(&painter, child->pos(), {}, QWidget::DrawChildren);
    }
}

/// The ancestors without their children. Behind a part of a widget, such as a row, lies that widget's own
/// fill.
void SubjectPictures::paintBehind(QPainter &painter, const QRect &area) const
{
    QList<QWidget *> ancestors;
    for (QWidget *ancestor = parentInWindow(*m_source); ancestor; ancestor = parentInWindow(*ancestor))
        ancestors.prepend(ancestor);
    for (QWidget *ancestor : std::as_const(ancestors)) {
        const QPoint offset = m_source->mapTo(ancestor, QPoint());
        const QRect there = area.translated(offset) & ancestor->rect();
        if (!there.isEmpty() && !ancestor->testAttribute(Qt::WA_WState_InPaintEvent))
            ancestor->render(&painter, there.topLeft() - offset, there,
                             ancestor->isWindow() ? QWidget::DrawWindowBackground : QWidget::RenderFlags());
    }
    if (m_part && (m_source->autoFillBackground() || m_source->isWindow()))
        painter.fillRect(area, m_source->palette().brush(m_source->backgroundRole()));
}

} // namespace Flourish
