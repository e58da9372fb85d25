#include "core/Accessibility.h"

#include "core/Effect.h"

#include <QAccessibleWidget>

namespace Flourish {
namespace {

class AccessibleEffect : public QAccessibleWidget
{
public:
    using QAccessibleWidget::QAccessibleWidget;

    QAccessible::Role role() const override { return info().role; }

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Value)
            return info().value;
        // The application's own name, or that of a buddy label, wins.
        const QString given = QAccessibleWidget::text(kind);
        return kind == QAccessible::Name && given.isEmpty() ? info().name : given;
    }

    int childCount() const override { return info().hidesChildren ? 0 : QAccessibleWidget::childCount(); }

    QAccessibleInterface *child(int index) const override
    {
        return info().hidesChildren ? nullptr : QAccessibleWidget::child(index);
    }

private:
    AccessibleInfo info() const
    {
        // Qt still asks while ~QWidget runs.
        const auto *effectWidget = qobject_cast<const EffectWidget *>(object());
        return effectWidget ? Effect::of(*effectWidget).accessibleInfo() : AccessibleInfo();
    }
};

QAccessibleInterface *createInterface(const QString &className, QObject *object)
{
    if (className != QLatin1String(EffectWidget::staticMetaObject.className()))
        return nullptr;
    return new AccessibleEffect(static_cast<QWidget *>(object));
}

} // namespace

void installAccessibility()
{
    QAccessible::installFactory(createInterface);
}

} // namespace Flourish
