#pragma once

#include <QImage>
#include <QPixmap>

#include <functional>

using Channel = int (*)(QRgb);
inline constexpr Channel kRed = qRed;
inline constexpr Channel kGreen = qGreen;
inline constexpr Channel kBlue = qBlue;
inline constexpr Channel kAlpha = qAlpha;

/// Pixels as they are stored: premultiplied.
inline QRgb pixelAt(const QImage &image, int x, int y)
{
    return reinterpret_cast<const QRgb *>(image.constScanLine(y))[x];
}

inline int alphaAt(const QImage &image, int x, int y)
{
    return qAlpha(pixelAt(image, x, y));
}

/// The largest difference in any channel.
int distance(QRgb a, QRgb b);

struct Difference
{
    int most = 0; ///< levels
    double mean = 0;
};

/// Of two images of one size, within `area` or all over.
Difference difference(const QImage &a, const QImage &b, QRect area = {});

/// The mean of `measure` within `area` or all over.
double meanOf(const QImage &image, const std::function<double(QRgb)> &measure, QRect area = {});
/// From 0 to 1.
double meanAlpha(const QImage &image, QRect area = {});

/// Around the pixels with at least this alpha.
QRect inkBounds(const QImage &image, int leastAlpha = 1);
/// The center of mass of the alpha.
QPointF inkCenter(const QImage &image);

QImage generated(QSize size, const std::function<QRgb(int x, int y)> &premultiplied);
QPixmap flatPicture(QSize size, const QColor &color);
/// Opaque, and different at each point.
QPixmap patternedPicture(QSize size);
/// A disc with transparent corners.
QPixmap roundPicture(int diameter, const QColor &color);
