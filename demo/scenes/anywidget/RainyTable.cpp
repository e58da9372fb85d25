#include "scenes/anywidget/AnyWidget.h"
#include "scenes/anywidget/Page.h"

#include <Flourish/RippleWidget.h>

#include <QBasicTimer>
#include <QHeaderView>
#include <QTableWidget>
#include <QTime>

#include <cmath>

namespace {

constexpr int kGauges = 40;
constexpr int kHours = 8;
constexpr int kReadingInterval = 250; // ms

/// Made-up readings of rain gauges, which change for as long as they are seen.
class RainyTable : public Page
{
public:
    RainyTable()
        : Page(tr("Rainfall, in mm an hour"), {900, 640})
    {
        m_table->setFrameShape(QFrame::NoFrame);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        for (int hour = 0; hour < kHours; ++hour)
            m_table->setHorizontalHeaderItem(hour,
                                             new QTableWidgetItem(QTime(9 + hour, 0).toString("hh:mm")));
        for (int gauge = 0; gauge < kGauges; ++gauge) {
            m_table->setVerticalHeaderItem(gauge, new QTableWidgetItem(tr("Gauge %1").arg(gauge + 1)));
            for (int hour = 0; hour < kHours; ++hour) {
                m_table->setItem(gauge, hour, new QTableWidgetItem);
                m_table->item(gauge, hour)->setTextAlignment(Qt::AlignCenter);
                showReading(gauge, hour);
            }
        }
        column().addWidget(m_table);

        auto *water = new Flourish::RippleWidget;
        water->setRainRate(8);
        water->attachTo(m_table);
    }

    /// Only the latest hour is still changing, so what the user types into the others stays.
    void takeReadings()
    {
        ++m_readings;
        for (int gauge = 0; gauge < kGauges; ++gauge)
            showReading(gauge, kHours - 1);
    }

protected:
    void showEvent(QShowEvent * /*event*/) override { m_timer.start(kReadingInterval, this); }
    void hideEvent(QHideEvent * /*event*/) override { m_timer.stop(); }
    void timerEvent(QTimerEvent * /*event*/) override { takeReadings(); }

private:
    void showReading(int gauge, int hour)
    {
        const qreal time = hour + m_readings * 0.1;
        const qreal wetness =
            0.5 + 0.3 * std::sin(time * 0.8 + gauge * 0.45) + 0.2 * std::sin(time * 1.7 - gauge);
        QTableWidgetItem &cell = *m_table->item(gauge, hour);
        cell.setText(QString::number(12 * wetness, 'f', 1));
        cell.setBackground(QColor(30, 130, 230, qRound(170 * wetness * wetness)));
    }

    QTableWidget *m_table = new QTableWidget(kGauges, kHours);
    QBasicTimer m_timer;
    int m_readings = 0;
};

} // namespace

std::unique_ptr<QWidget> buildRainyTable()
{
    return std::make_unique<RainyTable>();
}

void updateTable(QWidget &form, Beat beat)
{
    if (beat.includes(std::floor(beat.to / kReadingInterval) * kReadingInterval))
        dynamic_cast<RainyTable &>(form).takeReadings();
}
