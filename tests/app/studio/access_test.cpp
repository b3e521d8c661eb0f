#include "tests/app/studio/tour.h"
#include "views/common/charts/curve_chart.h"
#include "views/common/text_table_view.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QButtonGroup>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>

namespace plotloom::test {
namespace {

/// Such as a combo box's list, or a tab bar's arrows.
bool isPartOfAControl(const QWidget* widget)
{
    for (const QWidget* around = widget->parentWidget(); around; around = around->parentWidget()) {
        if (around->inherits("QComboBox") || around->inherits("QAbstractSpinBox") ||
            around->inherits("QLineEdit") || around->inherits("QTabBar") ||
            around->inherits("QAbstractItemView")) {
            return true;
        }
    }
    return widget->inherits("QScrollBar") || widget->objectName().startsWith("qt_");
}

/// What can be seen and worked. A scroll area follows the focus, and so needs none.
QList<QWidget*> controlsOf(const QWidget& window)
{
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QAbstractItemView") ||
                               (widget->focusPolicy() != Qt::NoFocus && !widget->inherits("QLabel"));
        return !isControl || !widget->isVisible() || !widget->isEnabled() || widget->window() != &window ||
               widget->focusProxy() || widget->inherits("QScrollArea") || isPartOfAControl(widget);
    });
    return controls;
}

QString spokenName(QWidget* widget)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    // On Unix a combo box gives its value, and screen readers take the name from its label.
    if (widget->inherits("QComboBox")) {
        const auto labels = accessible->relations(QAccessible::Label);
        return labels.isEmpty() ? widget->accessibleName() : labels.first().first->text(QAccessible::Name);
    }
    return accessible->text(QAccessible::Name).trimmed();
}

/// The arrow keys go through a group of which only one can be on.
bool isReachedByArrows(const QWidget* widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return button && !button->isChecked() &&
           (button->autoExclusive() || (button->group() && button->group()->exclusive()));
}

QStringList faultsOfTabbing(QWidget& window)
{
    QSet<QWidget*> reached;
    QStringList faults;
    for (int presses = 0; presses < 300; ++presses) {
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        QWidget* focused = QApplication::focusWidget();
        if (!focused || reached.contains(focused)) {
            break;
        }
        reached += focused;
        const bool showsItself = focused->inherits("QAbstractButton") || focused->inherits("QComboBox") ||
                                 focused->inherits("QAbstractSpinBox") || focused->inherits("QLineEdit") ||
                                 focused->inherits("QTabBar");
        if (!showsItself && !focused->findChild<QWidget*>("focusRing")) {
            faults += "no ring: " + describe(*focused);
        }
        if (focused->objectName() == "domainText") {
            // There Tab indents, as its accessible description says.
            QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
            reached += QApplication::focusWidget();
        } else if (focused->property("tabKeyNavigation").toBool() ||
                   (focused->property("tabChangesFocus") == false &&
                    !focused->property("readOnly").toBool())) {
            return faults << "keeps Tab: " + describe(*focused);
        }
    }
    for (QWidget* control : controlsOf(window)) {
        if (!reached.contains(control) && !isReachedByArrows(control)) {
            faults += "out of reach: " + describe(*control);
        }
    }
    return faults;
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyControlHasANameAndIsReachedByTabWithAVisibleFocus()
    {
        Driver studio;
        QMap<QString, QString> faults;
        QSet<QString> seen;
        tourStudio(studio, [&](QWidget& window, const QString& place) {
            QStringList found = faultsOfTabbing(window);
            for (QWidget* control : controlsOf(window)) {
                seen += describe(*control);
                if (spokenName(control).isEmpty()) {
                    found += "no name: " + describe(*control);
                }
            }
            for (const QString& fault : std::as_const(found)) {
                faults[fault] = place;
            }
        });
        for (const auto& [fault, place] : faults.asKeyValueRange()) {
            qWarning("%s: %s", qUtf8Printable(place), qUtf8Printable(fault));
        }
        QCOMPARE(faults.size(), 0);
        QCOMPARE_GT(seen.size(), 200);
        QVERIFY(studio.storedProject() == exampleProject());
    }

    void theMissionChartHasItsNumbersBehindIt()
    {
        Driver studio;
        studio.open(exampleProject());
        studio.click("workspace:missions");
        studio.click("forecastTable");
        const TextTable table = studio.find<TextTableView>("forecastNumbers")->table();
        const QList<Datum> forecast = studio.find<CurveChart>("curveChart")->forecasts().first().data;
        QCOMPARE(table.rows.size(), forecast.size());
        QCOMPARE_GT(forecast.size(), 5);
        for (qsizetype row = 0; row < forecast.size(); ++row) {
            QCOMPARE_LT(std::abs(table.rows[row][0].toDouble() - 100 * forecast[row].x), 0.01);
            QCOMPARE_LT(std::abs(table.rows[row][2].toDouble() - forecast[row].y), 0.001);
        }
        studio.click("forecastTable");
        QVERIFY(!studio.window().findChild<QWidget*>("forecastNumbers")->isVisible());
    }
};

PLOTLOOM_TEST(AccessTest)

} // namespace plotloom::test

#include "access_test.moc"
