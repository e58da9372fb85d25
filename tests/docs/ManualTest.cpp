// The manual says what the code does.
#include "manual_snippets.h"
#include "support/Widgets.h"

#include <QFile>

using Flourish::EffectWidget;

namespace {

QString pageFor(const QMetaObject &meta)
{
    // Flourish::GrassFieldWidget is in grass-field.md.
    QString name = QString(meta.className()).section("::", -1);
    if (&meta != &EffectWidget::staticMetaObject)
        name.remove("Widget");
    QFile file(QFINDTESTDATA("../../docs/"
                             + name.replace(QRegularExpression("(.)([A-Z])"), "\\1-\\2").toLower() + ".md"));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QString();
}

QString spelled(const QMetaProperty &property, const QVariant &value)
{
    if (property.isEnumType())
        return property.enumerator().valueToKeys(quint16(*static_cast<const int *>(value.constData())));
    switch (property.typeId()) {
    case QMetaType::QColor:
        return value.value<QColor>().alpha() == 0 ? "transparent" : value.value<QColor>().name();
    case QMetaType::QRectF: {
        const QRectF area = value.toRectF();
        return QString("%1, %2, %3, %4").arg(area.x()).arg(area.y()).arg(area.width()).arg(area.height());
    }
    default:
        return value.toString().isEmpty() ? "none" : value.toString();
    }
}

/// The cells of a property's row, up to its meaning.
QString rowOf(const EffectWidget &widget, const QMetaProperty &property)
{
    const Flourish::PropertyInfo info = widget.propertyInfo(property.name());
    const QString range = info.minimum.isValid()
                              ? info.minimum.toString() + " to " + info.maximum.toString() + ' ' + info.unit
                              : QString();
    return QString("| `%1` | %2 | %3 | %4 |")
        .arg(property.name(),
             QString(property.typeName())
                 .remove(QRegularExpression(R"(Flourish::\w+::)"))
                 .replace("double", "qreal")
                 .replace("QFlags<Qt::AlignmentFlag>", "Qt::Alignment"),
             property.isWritable() ? spelled(property, info.defaultValue) : "read-only", range)
        .simplified();
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEachEffect(); }

    void defaultsRangesAndUnitsAreTheCodes()
    {
        QWidget window;
        const EffectWidget &widget = newEffect(window);
        for (const QMetaProperty &property : ownProperties(widget)) {
            const QString row = rowOf(widget, property);
            QVERIFY2(pageFor(*property.enclosingMetaObject()).contains(row), qPrintable("Missing: " + row));
        }
    }

    void everySlotAndSignalIsThere()
    {
        QWidget window;
        const EffectWidget &widget = newEffect(window);
        QSet<int> notifiers;
        for (const QMetaProperty &property : ownProperties(widget))
            notifiers.insert(property.notifySignalIndex());
        for (int i = QWidget::staticMetaObject.methodCount(); i < widget.metaObject()->methodCount(); ++i) {
            const QMetaMethod method = widget.metaObject()->method(i);
            QVERIFY2(notifiers.contains(i)
                         || pageFor(*method.enclosingMetaObject()).contains('`' + method.name() + '('),
                     method.name());
        }
    }

    void snippetsRun()
    {
        QWidget window;
        QTest::failOnWarning(QRegularExpression("refused"));
        runSnippets(&window);
        const QByteArray kind = newEffect(window).metaObject()->className();
        const QList<EffectWidget *> made = window.findChildren<EffectWidget *>();
        QVERIFY(
            std::count_if(made.begin(), made.end(), [&](const QObject *each) { return each->inherits(kind); })
            > 1);
    }
};

QTEST_MAIN(ManualTest)
#include "ManualTest.moc"
