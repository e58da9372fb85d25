#pragma once

#include <QPixmap>

/// A picture from a file, or the reason why there is none.
struct LoadedPicture
{
    QPixmap pixmap;
    QString problem;
};

LoadedPicture loadPicture(const QString &path);

QPixmap sunsetPicture();
QPixmap pagePicture();
