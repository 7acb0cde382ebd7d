package org.fovea.knowledge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.fovea.knowledge.internal.Fixtures.load;
import static org.fovea.knowledge.internal.Fixtures.select;
import static org.fovea.knowledge.internal.Fixtures.write;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.Position;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static final String CLEAN =
            "id,type,lat,lon,measurements,kw\nSüd 1,device,47.5,8.25,PVPowerProduced,1200.5\n";

    @TempDir
    Path folder;

    static Stream<Arguments> savedTables() {
        String semicolons = CLEAN.replace(',', ';').replace('.', ',');
        return Stream.of(
                arguments("n.csv", "UTF-8", CLEAN),
                arguments("n.CSV", "UTF-8", "\uFEFF" + CLEAN.replace("\n", "\r\n")),
                arguments("n.csv", "UTF-8", CLEAN.replace("\n", "\r")),
                arguments("n.csv", "windows-1252", "sep=;\n" + semicolons.replace("1200", "1.200")),
                arguments("n.txt", "UTF-16LE", "\uFEFF" + semicolons.replace(';', '\t')),
                arguments("n.csv", "UTF-8", "Sensor;;;\n\"Our 12\" racks, 2024\n;;;\n\n" + semicolons + ";;;;;\n\n"),
                arguments("n.csv", "UTF-8", CLEAN.replace("47.5", "\"47,5\"").replace("1200.5", "\"1,200.5\"")),
                arguments("n.csv", "UTF-8", CLEAN.replace(",", " , ").replace("device", "\"Device\"") + CLEAN),
                arguments(
                        "n.csv",
                        "UTF-8",
                        ",Panel ID,KIND,Latitude (°),LONG,Measurement,kW,\n0,Süd 1,device,47.5°,8.25,pv power produced,1200.5,"),
                arguments("n.csv", "UTF-8", CLEAN.replace("id,", "Combiner box,")));
    }

    @ParameterizedTest
    @MethodSource("savedTables")
    void aTableMeansTheSameHoweverItIsSaved(String name, String charset, String text) {
        Knowledge knowledge = load(write(folder, name, text.getBytes(Charset.forName(charset))));
        assertThat(select(knowledge, """
                        ?VALUE a smartgrid:device ; table:kw 1200.5 ; smartgrid:hasLocation [ smartgrid:hasLat 47.5 ] ;
                          fsp:providesMeasurement [ a smartgrid:PVPowerProduced ]
                        """)).containsExactly("node:Süd 1");
        assertThat(knowledge.position("node:Süd 1")).isEqualTo(new Position(47.5, 8.25));
        assertThat(knowledge.streams().size()).isOne();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a b", "50%", "a%20b", "x#1", "<y>", "r1/eth0", "say \"hi\"", "a,b", "北", "p:q", "a+b", "007"})
    void anyIdWorksInQueriesAndEventFiles(String id) {
        Knowledge knowledge =
                load(write(folder, "n.csv", "id,measurements,n\n\"" + id.replace("\"", "\"\"") + "\",flow,1"));
        String name = "node:" + id;
        assertThat(knowledge.streams().resolve(id)).containsExactly(name);
        assertThat(knowledge.streams().resolve(name)).containsExactly(name);
        assertThat(select(knowledge, "?node table:n ?VALUE", Map.of("node", name)))
                .containsExactly(1L);
    }

    @Test
    void otherColumnsBecomePropertiesWithTypedValues() {
        Knowledge knowledge = load(write(folder, "n.csv", """
                id,type,measurements,Rated Power (kW),code,on,feeder
                p1,heat pump;edge,flow temperature,3,007,TRUE,f1
                f1,router monitored,,,,
                """));
        assertThat(select(knowledge, "node:p1 table:rated_power_kw|table:code|table:on ?VALUE"))
                .containsExactly(3L, "007", true);
        assertThat(select(knowledge, "?VALUE table:Rated_Power_kW 3 ; a table:heat_pump, telco:edgeRouter"))
                .containsExactly("node:p1");
        assertThat(select(knowledge, "node:p1 table:feeder ?id . ?VALUE fsp:id ?id ; a telco:dosMonitoredRouter"))
                .containsExactly("node:f1");
        assertThat(knowledge.streams().measurements()).containsExactly("flow", "temperature");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id;kw~a;1.250~b;2,5                 | 1250
            id;kw~a;1,250~b;2,5                 | 1.25
            id;kw~a;1,250~b;2.5                 | 1250
            id;kw;version~a;1.250;2.1~b;2,5;2.2 | 1250
            id;lat;lon;kw~a;47,125;8;1.250      | 1250
            id,kw,m~a,"1,250",0.5               | 1250
            id,kw~a,1.250                       | 1.25
            id;kw~a;0,250                       | 0.25
            id;kw~a;1 250,5                     | 1250.5
            id;kw~a;1'250.5~1.100;2             | 1250.5
            """)
    void otherCellsSettleTheDecimalMark(String lines, String number) {
        Knowledge knowledge = load(write(folder, "n.csv", lines.replace('~', '\n')));
        assertThat(select(knowledge, "?VALUE table:kw " + number)).containsExactly("node:a");
    }

    @Test
    void notesUnitsAndTheCaseOfATypeChangeNothing() {
        Knowledge knowledge = load(write(folder, "n.csv", """
                id,type,measurements,limit
                a,Cold Room,Temp (°C); flow [l/s],4
                # out of order
                #2,cold room,Temp,#N/A
                """));
        assertThat(select(knowledge, "?VALUE fsp:id []")).containsExactlyInAnyOrder("node:a", "node:#2");
        assertThat(select(knowledge, "?VALUE a table:cold_room")).hasSize(2);
        assertThat(select(knowledge, "[] table:limit ?VALUE")).containsExactly(4L);
        assertThat(knowledge.streams().measurements()).containsExactlyInAnyOrder("Temp", "flow");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ?VALUE table:alarmlevel 2 | table:alarmlevel | did you mean alarm_level?
            ?VALUE a table:Gauge      | table:Gauge      | did you mean gauge?
            node:Wier a ?VALUE        | node:Wier        | did you mean Weir?
            node:Harbour a ?VALUE     | node:Harbour     | the nearest names are Weir
            ?VALUE a t:pump           | t:pump           | did you mean Pump?
            ?VALUE a t:Reservoir, telco:link, table:gauge | |
            """)
    void warnsOfNamesThatTheKnowledgeLacks(String query, String name, String hint) {
        Knowledge knowledge = load(
                write(folder, "n.csv", "id,type,alarm level\nWeir,gauge,2\n"),
                write(folder, "k.ttl", Fixtures.PREFIXES + "t:a a t:Pump ."));
        assertThat(knowledge.check(Fixtures.snippet(query)))
                .extracting(found -> found.message() + "; " + found.suggestion())
                .isEqualTo(name == null ? List.of() : List.of("the knowledge has no " + name + "; " + hint));
    }

    @Test
    void metresKeepTheirDistancesEvenOnAMapGrid() {
        Knowledge knowledge = new JenaKnowledgeBase()
                .load(
                        List.of(write(folder, "n.csv", "sensor,x_m,y_m\na,356000,5710000\nb,356030,5710040\n")),
                        List.of("PVPowerProduced"));
        assertThat(knowledge.position("node:a").metresTo(knowledge.position("node:b")))
                .isCloseTo(50, within(0.001));
        assertThat(knowledge.streams().find("node:b", "PVPowerProduced")).isOne();
    }

    @Test
    void linksGetAnInterfaceAtEachEnd() {
        Knowledge knowledge = load(
                write(folder, "l.csv", "From,To,km\n1,2,5\n2,1,5\n2,10,7\n"),
                write(folder, "p.csv", "device,interface,peer_device,peer_interface\n10,eth0,11,eth1\n"));
        assertThat(select(knowledge, "?VALUE a telco:link"))
                .containsExactly("node:link_1_2", "node:link_2_10", "node:link_10/eth0_11/eth1");
        assertThat(select(knowledge, "node:2 telco:hasInterface ?VALUE . ?VALUE telco:hasLink [ table:km 7 ]"))
                .containsExactly("node:interface_2_10");
        assertThat(select(knowledge, "node:10 fsp:linkedTo ?VALUE")).containsExactly("node:2", "node:11");
        assertThat(knowledge.streams().size()).isEqualTo(30);
        assertThat(knowledge.streams().resolve("11/eth1")).containsExactly("node:11/eth1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A>B           | node:interface_B_A
            B>A           | node:interface_A_B
            a -> b (Mb/s) | node:interface_B_A
            New York→B    | node:interface_B_New York
            in>A          | node:ingress_A
            A>OUT         | node:egress_A
            """)
    void aDirectionNamesTheTrafficThatItsFarEndReceives(String name, String node) {
        StreamCatalog streams =
                load(write(folder, "l.csv", "source,target\nA,B\nB,New York\n")).streams();
        assertThat(streams.resolve(name)).containsExactly(node);
        assertThat(streams.aliased(name)).containsExactly(streams.find(node, "trafficIn"));
    }

    @Test
    void aDirectionOfParallelLinksIsAmbiguous() {
        Knowledge knowledge = load(write(folder, "l.csv", "source,source_port,target,target_port\nA,1,B,1\nA,2,B,2\n"));
        assertThat(knowledge.streams().resolve("A>B")).containsExactly("node:B/1", "node:B/2");
    }

    @Test
    void aTableCanAddToAnRdfFile() {
        Knowledge knowledge = load(
                write(folder, "n.csv", "id,type,t:size\nt:a,t:Pump,4\n"),
                write(folder, "k.ttl", Fixtures.PREFIXES + "t:a t:in t:hall ."));
        assertThat(select(knowledge, "?VALUE a t:Pump ; t:size 4 ; t:in t:hall"))
                .containsExactly("t:a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            foo,bar~1,2                     | 1:1: found no header of nodes or of links
            time,node,measurement,value     | 1:1: this table holds readings, not knowledge
            id,lat~a,1                      | 1:1: a position needs both lat and lon, or both x and y
            title~id,lat,lon~~a,north,2     | 4:3: lat must be a number, but is "north"
            id,lat,lon~"a,b",1,400          | 2:9: a longitude lies between -360 and 360 degrees, but this is 400
            id,lat,lon~a,1,                 | 2:5: this row has only half a position
            id,lat,lon~,1,2                 | 2:1: id is empty
            id,lat,lon~a,47,5,8,25          | 2:8: this row has 5 cells, but the header has 3
            id,x,y~a,"1,250",2              | 2:3: 1,250 could be a fraction or a number of thousands
            id;kw~a;1.250                   | 2:3: 1.250 could be a fraction or a number of thousands
            id;kw~a;1,250~b;2.5~c;2,5       | 2:3: 1,250 could be a fraction or a number of thousands
            id,lat,lon,Lat~a,1,2,3          | 1:12: two columns are called Lat
            id,x,y~a,1,2~a,1,3              | 3:1: an earlier row gives a another position
            id,x,y~a,1,2~b,9e6,3            | 3:3: this node is over 2,000 km from the first
            id,x,y~a,1,2~"b,1,3~c,1,4       | 3:1: a quoted cell in this row is not closed properly
            source,target~a,                | 2:3: target is empty
            source,target~a_b,c~a,b_c       | 3:1: two nodes would have an interface interface_a_b_c
            """)
    void namesThePlaceOfAFault(String lines, String message) {
        Path file = write(folder, "n.csv", lines.replace('~', '\n'));
        assertThatThrownBy(() -> load(file))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file + ":" + message);
    }

    @Test
    void damagedTablesAreReadOrRefusedButNeverCrash() {
        Random random = new Random(5);
        String splinters = "\",;\n\r\t.e-:<%\0 ";
        int refused = 0;
        for (int round = 0; round < 600; round++) {
            StringBuilder text = new StringBuilder(round % 2 == 0 ? CLEAN : "source,target,km\na,b,1\nb,c,2\n");
            for (int i = 0; i < 3; i++) {
                text.setCharAt(random.nextInt(text.length()), splinters.charAt(random.nextInt(splinters.length())));
            }
            try {
                load(write(folder, "n.csv", text.toString()));
            } catch (InputException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 580);
    }

    @ParameterizedTest
    @CsvSource({
        "solar-plant-2/sensors.csv, 382",
        "solar-hope-melpitz/sensors.csv, 50",
        "topologies/Uninett2010/nodes.csv, 74",
        "topologies/Geant2012/links.csv, 190",
        "backbone-abilene/links.csv, 54"
    })
    void readsPublishedTables(String name, int nodesWithStreams) {
        Path file = Path.of(System.getProperty("fovea.data"), name);
        assumeTrue(Files.exists(file), "the public data sets are absent");
        Knowledge knowledge = new JenaKnowledgeBase().load(List.of(file), List.of("load"));
        assertThat(select(knowledge, "?VALUE fsp:providesMeasurement [ a table:load ]"))
                .hasSize(nodesWithStreams);
    }
}
