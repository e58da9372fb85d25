#include "scenes/anywidget/Page.h"

#include <QPainter>

Page::Page(const QString &heading, QSize largestPanel)
{
    auto *panel = new QWidget;
    panel->setMaximumSize(largestPanel);
    panel->setLayout(m_column);
    m_column->setContentsMargins(24, 18, 24, 20);
    m_column->setSpacing(10);
    m_column->addWidget(makeLabel(heading, 1.7, QFont::DemiBold));
    auto *middle = new QGridLayout(this);
    middle->setContentsMargins(16, 16, 16, 16);
    middle->addWidget(panel);
}

void Page::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 128, 128, 60));
    painter.setBrush(palette().base());
    const QRectF panel = m_column->parentWidget()->geometry();
    painter.drawRoundedRect(panel.adjusted(0.5, 0.5, -0.5, -0.5), 14, 14);
}

QLabel *makeLabel(const QString &text, qreal scale, QFont::Weight weight)
{
    auto *label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    label->setFont(font);
    label->setWordWrap(true);
    return label;
}

QPushButton *makeRoundButton(const QString &text, const QColor &color)
{
    auto *button = new QPushButton(text);
    button->setStyleSheet(
        QString("QPushButton { background: %1; color: white; font-size: 15px; font-weight: 600;"
                "  border: none; border-radius: 21px; padding: 0 34px; min-height: 42px }"
                "QPushButton:hover { background: %2 } QPushButton:pressed { background: %3 }")
            .arg(color.name(), color.lighter(115).name(), color.darker(120).name()));
    return button;
}
