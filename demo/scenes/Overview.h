#pragma once

#include <QWidget>

#include <memory>

namespace Ui {
class Overview;
}

/// All five effects, live.
class Overview : public QWidget
{
    Q_OBJECT

public:
    Overview();
    ~Overview() override;

    /// Puts it under the water. Returns what went wrong, if anything.
    QString addPicture(const QString &path);

Q_SIGNALS:
    void sceneChosen(const QString &id);

private:
    const std::unique_ptr<Ui::Overview> m_ui;
};
