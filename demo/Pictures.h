#pragma once

#include <QPixmap>
#include <QString>

/// A picture, or else why there is none.
struct LoadedPicture
{
    QPixmap pixmap;
    QString problem;
};

/// Upright, and in sRGB.
LoadedPicture loadPicture(const QString &path);
/// In the format that the file's ending names. Returns what went wrong, if anything.
QString savePicture(const QImage &image, const QString &path);

/// Empty if the user cancels.
QString askForPicture(QWidget *parent);
/// Does nothing if there is no problem.
void showProblem(QWidget *parent, const QString &problem);
