package org.fovea.telco.internal.dos;

import java.util.ArrayList;
import java.util.List;

/** Traffic along one path, from an arc that enters the network to one that leaves it. */
record Flow(List<Arc> path, Rise rise) {
    Arc entry() {
        return path.get(0);
    }

    String origin() {
        return entry().to();
    }

    String destination() {
        return path.get(path.size() - 1).from();
    }

    List<String> routers() {
        return path.stream().skip(1).map(Arc::from).toList();
    }

    /** The path if it went one hop further. */
    List<Arc> onwardOver(Arc link) {
        List<Arc> longer = new ArrayList<>(path.subList(0, path.size() - 1));
        longer.addAll(List.of(link, new Arc(Arc.Kind.BALANCE, "", link.to(), Arc.OUTSIDE)));
        return longer;
    }

    /** The part up to a router that it passes, as if it ended there. */
    Flow upTo(String router) {
        List<Arc> part = new ArrayList<>(path.subList(0, routers().indexOf(router) + 1));
        part.add(new Arc(Arc.Kind.BALANCE, "", router, Arc.OUTSIDE));
        return new Flow(part, rise);
    }
}
