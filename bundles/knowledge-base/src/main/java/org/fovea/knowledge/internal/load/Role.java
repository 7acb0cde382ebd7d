package org.fovea.knowledge.internal.load;

import java.util.List;
import java.util.Locale;

/** What a column of a table means. Of two headers for one role, the one that is listed first takes it. */
enum Role {
    ID("id nodeid node sensorid sensor panelid panel deviceid device routerid router stationid station name"),
    TYPE("type types kind role class"),
    LAT("lat latitude latdeg latitudedeg"),
    LON("lon long lng longitude londeg longitudedeg"),
    X("x xm east eastm easting eastingm"),
    Y("y ym north northm northing northingm"),
    MEASUREMENTS("measurements measurement measures streams"),
    SOURCE("source from src sourceid fromid sourcenode fromnode node1 nodea device router node a"),
    TARGET(
            "target to dst destination targetid toid targetnode tonode node2 nodeb peerdevice peerrouter peernode peer b"),
    SOURCE_PORT("sourceinterface frominterface sourceport fromport interface port"),
    TARGET_PORT("targetinterface tointerface targetport toport peerinterface peerport"),
    LINK_ID("linkid link id");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> headers;

    Role(String headers) {
        this.headers = List.of(headers.split(" "));
    }

    /** The column that has this role, or -1. The headers are {@link #simplify simplified}. */
    int columnIn(List<String> header) {
        return headers.stream()
                .mapToInt(header::indexOf)
                .filter(column -> column >= 0)
                .findFirst()
                .orElse(-1);
    }

    /** Leaves only letters and digits, in lower case. */
    static String simplify(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
