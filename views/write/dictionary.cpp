#include "views/write/dictionary.h"

#include <QDir>
#include <QLocale>
#include <QStandardPaths>
#include <QStringConverter>

#include <hunspell.hxx>

namespace plotloom {
namespace {

/// The path of each, without its suffix.
QMap<QString, QString> findDictionaries()
{
    QMap<QString, QString> paths;
    const QStringList folders =
        qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts) +
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "hunspell",
                                  QStandardPaths::LocateDirectory);
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.aff"})) {
            if (const QString stem = file.filePath().chopped(4);
                !paths.contains(file.completeBaseName()) && QFile::exists(stem + ".dic")) {
                paths.insert(file.completeBaseName(), stem);
            }
        }
    }
    return paths;
}

const QMap<QString, QString>& dictionaries()
{
    static const QMap<QString, QString> found = findDictionaries();
    return found;
}

} // namespace

QStringList Dictionary::installed()
{
    return dictionaries().keys();
}

QString Dictionary::nameFor(const Book& book)
{
    if (book.metadata.contains(dictionaryKey)) {
        const QString chosen = book.metadata[dictionaryKey].toString();
        return dictionaries().contains(chosen) ? chosen : QString();
    }
    const QLocale user = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    const QLocale locale =
        book.metadata.contains("language") ? QLocale(book.metadata["language"].toString()) : user;
    if (dictionaries().contains(locale.name())) {
        return locale.name();
    }
    const QStringList names = installed();
    const auto found = std::ranges::find(names, locale.language(),
                                         [](const QString& name) { return QLocale(name).language(); });
    return found == names.end() ? QString() : *found;
}

Dictionary::Dictionary(const QString& name)
    : m_hunspell(std::make_unique<Hunspell>(QFile::encodeName(dictionaries()[name] + ".aff"),
                                            QFile::encodeName(dictionaries()[name] + ".dic"))),
      m_encoding(QByteArray::fromStdString(m_hunspell->get_dict_encoding()))
{
    if (!QStringEncoder(m_encoding.constData()).isValid()) {
        m_encoding = "ISO-8859-1";
    }
}

Dictionary::~Dictionary() = default;

std::string Dictionary::encoded(QString word) const
{
    return QByteArray(QStringEncoder(m_encoding.constData())(word.replace(u'’', '\''))).toStdString();
}

bool Dictionary::knows(const QString& word) const
{
    return m_hunspell->spell(encoded(word));
}

QStringList Dictionary::suggestions(const QString& word) const
{
    QStringList words;
    for (const std::string& suggestion : m_hunspell->suggest(encoded(word))) {
        words += QString(QStringDecoder(m_encoding.constData())(QByteArray::fromStdString(suggestion)));
    }
    return words;
}

} // namespace plotloom
