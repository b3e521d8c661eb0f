#include "model/core/diagnostic.h"

#include "model/core/tr.h"

#include <QLocale>

namespace plotloom {

QString severityName(Severity severity)
{
    return QStringList{Tr::tr("note"), Tr::tr("warning"), Tr::tr("error")}.at(int(severity));
}

QString Diagnostic::toText() const
{
    QStringList lines{place.isEmpty() ? message : place + ": " + message};
    lines += details;
    if (!remedy.isEmpty()) {
        lines += remedy;
    }
    return lines.join("\n  ");
}

Diagnostic warning(QString code, QString place, QString message, QString remedy)
{
    return {Severity::Warning, std::move(code), std::move(place), std::move(message), std::move(remedy)};
}

QString placeOf(const QString& file, qsizetype line)
{
    return file + ':' + QString::number(line);
}

QString excerpt(const QString& text, qsizetype length)
{
    const QString line = text.left(4 * length).simplified();
    return line.size() > length ? line.left(length - 1) + u'…' : line;
}

QString twoDecimals(double value)
{
    // Adding zero turns a rounded -0 into 0.
    return QLocale().toString(std::round(value * 100) / 100 + 0.0, 'f', 2);
}

QString listSome(const QStringList& names)
{
    constexpr qsizetype shown = 10;
    QStringList some;
    for (const QString& name : names.mid(0, shown)) {
        some += excerpt(name);
    }
    if (names.size() > shown) {
        some += QString(u'…');
    }
    return some.join(", ");
}

} // namespace plotloom
