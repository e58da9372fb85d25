#pragma once

#include <QObject>

class QWidget;

namespace Flourish {

/// Keeps focus, keys and shortcuts from the widgets under a cover. Disabling them would do that too,
/// but they would look disabled through the scratches, and their state is the application's.
class KeyboardGuard : public QObject
{
public:
    KeyboardGuard(QWidget *card, QObject *parent);

    void setActive(bool active);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool isCovered(const QObject *object) const;
    bool actsOnlyOnCovered(const QObject *object) const;
    bool wouldPressCoveredDefault(const QObject *watched, const QEvent &event) const;
    void passFocusOn(QWidget *from, Qt::FocusReason reason) const;

    QWidget *m_card;
    bool m_isActive = false;
};

} // namespace Flourish
