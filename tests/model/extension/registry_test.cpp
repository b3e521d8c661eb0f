#include "model/extension/story_backend.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {

class RegistryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBuiltInPluginsAreAllSound()
    {
        QCOMPARE(registry().problems().size(), 0);
        QCOMPARE(must(registry().find(PluginKind::Skills, "tensor")).settings.first().key, "rank");
        PLOTLOOM_VERIFY_CONTAINS(registry().find(PluginKind::Stories, "tensor").error().remedy, "nmf");
        QCOMPARE(errorCode(loadPlugin<StoryBackend>(must(registry().find(PluginKind::Skills, {})))),
                 "bad-plugin");
    }

    void strayFilesAndTwinsAreReportedAndPassedOver()
    {
        const Scratch scratch;
        const QFileInfo nmf(must(registry().find(PluginKind::Stories, "nmf")).file);
        for (const char* name : {"a.", "b."}) {
            scratch.write(name + nmf.suffix(), contentsOfFile(nmf.filePath()));
        }
        scratch.write("c." + nmf.suffix(), "not a library");
        const Registry found(scratch.path({}));
        QCOMPARE(found.plugins(PluginKind::Stories).size(), 1);
        QCOMPARE(found.problems().size(), 2);
    }

    void anotherInterfaceVersionIsRefusedBeforeLoading()
    {
        const QJsonObject metadata{{"IID", "org.plotloom.StoryBackend/99"},
                                   {"MetaData", QJsonObject{{"id", "x"}, {"kind", "stories"}}}};
        PLOTLOOM_VERIFY_CONTAINS(PluginInfo::fromMetadata(metadata, "x.so").error().message, "/99");
    }

    void settingsAreTypedAndChecked()
    {
        const QList<SettingSpec> specs = must(registry().find(PluginKind::Stories, "nmf")).settings;
        const Settings settings = must(resolveSettings(specs, {{"rank", "4"}}));
        QCOMPARE(settings["rank"], QVariant(4));
        QCOMPARE(settings.size(), specs.size());
        for (const char* bad : {"0", "2.5", "many", "nan", "1e9"}) {
            QCOMPARE(errorCode(resolveSettings(specs, {{"rank", bad}})), "bad-setting");
        }
        PLOTLOOM_VERIFY_CONTAINS(resolveSettings(specs, {{"rnak", 3}}).error().remedy, "rank");
    }
};

PLOTLOOM_TEST(RegistryTest)

} // namespace plotloom::test

#include "registry_test.moc"
