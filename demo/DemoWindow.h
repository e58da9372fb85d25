#pragma once

#include <QElapsedTimer>
#include <QHash>
#include <QTimer>
#include <QWidget>

#include <memory>

namespace Ui {
class DemoWindow;
}

/// The five widgets on one form. Most of the wiring is in the form itself.
class DemoWindow : public QWidget
{
    Q_OBJECT

public:
    DemoWindow();
    ~DemoWindow() override;

    /// Puts a picture file under the water. Returns what is wrong with it, if anything.
    QString addPicture(const QString &path);
    /// The window with each effect caught in action, the same on every run.
    QImage posedScreenshot();

private:
    void choosePicture();
    void countFrame(const QObject *effect);
    void showFrameRate();

    const std::unique_ptr<Ui::DemoWindow> m_ui;
    QHash<const QObject *, int> m_frames;
    QElapsedTimer m_counting;
    QTimer m_readoutTimer;
};
