package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.VALUE;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.filter;
import static org.fovea.eml.internal.Xml.guard;
import static org.fovea.eml.internal.Xml.instant;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.level;
import static org.fovea.eml.internal.Xml.observation;
import static org.fovea.eml.internal.Xml.point;
import static org.fovea.eml.internal.Xml.property;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.quantity;
import static org.fovea.eml.internal.Xml.record;
import static org.fovea.eml.internal.Xml.result;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.subscribe;
import static org.fovea.eml.internal.Xml.tag;
import static org.fovea.eml.internal.Xml.time;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Slips that would change a unit or a meaning if they were passed over. */
class MisspellingsTest extends ReplayTestSupport {
    private static final String CONDITION = tag(
            "fes:And",
            is("value", "LessThan", quantity("30 Cel")),
            tag("fes:DWithin", property("geometry"), point("EPSG:4326", "50 8"), tag("fes:Distance uom='km'", 2)));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Distance uom  | Distance unit          | the attribute unit is not supported on fes:Distance
            srsName       | srsname                | the attribute srsname is not supported on gml:Point
            uom code      | uom cod                | the attribute cod is not supported on swe:uom
            swe:uom       | swe:unit               | swe:unit is not supported in swe:Quantity
            <fes:Literal> | <fes:Literal uom='cm'> | the attribute uom is not supported on fes:Literal
            <fes:And>     | <fes:And not='true'>   | the attribute not is not supported on fes:And
            """)
    void aFilterIsRefusedWhereverItStands(String right, String wrong, String message) {
        String condition = CONDITION.replace(right, wrong);
        String pattern = eml(simple("p", put(VALUE), guard(condition)));

        for (String document : List.of(
                filter(condition),
                pattern,
                subscribe("unused", level(2, filter(condition))),
                subscribe("unused", level(2, filter(condition)) + level(3, eml(simple("p", put(VALUE))))))) {
            assertThat(run(document).refusal().message()).endsWith(message);
        }
    }

    @Test
    void aDurationTakesNoUnit() {
        assertThat(patterns(simple("p", put(VALUE), time(1, true).replace("<Duration", "<Duration uom='h'")))
                        .refusal()
                        .message())
                .isEqualTo("pattern \"p\": the attribute uom is not supported on Duration");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            swe:uom      | swe:unit    | swe:unit is not supported in swe:Quantity
            swe:field    | swe:feild   | swe:feild is not supported in swe:DataRecord
            om:procedure | om:procedur | om:procedur is not supported in om:OM_Observation
            xlink:href   | href        | the href of om:procedure is not that of XLink
            result uom   | result unit | the attribute unit is not supported on om:result
            """)
    void anObservationLosesNoPart(String right, String wrong, String message) {
        String both = Xml.notify(
                "air",
                observation(instant(1), "probe", "x", result(record("level " + quantity("5 cm")))),
                observation(instant(2), "probe", "x", tag("om:result uom='cm'", 5)));

        assertThat(passingAll()
                        .observations(both.replace(right, wrong))
                        .refusal()
                        .message())
                .isEqualTo(message);
    }
}
