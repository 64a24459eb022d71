@import java.util.List
@import org.footfall.io.Text
@import org.footfall.report.Picture
@import org.footfall.report.Report
@import org.footfall.report.Summary
@param Report report
<!DOCTYPE html>
<html lang="en">
@template.head(report.manifest().title())
<body>
<header>
  <h1>${report.manifest().title()}</h1>
  <p>${Text.number(report.manifest().duration())} s · model ${report.manifest().model().name()} · footfall ${report.manifest().version()}</p>
  @for(String notice : report.manifest().notices())
  <p class="notice">${notice}</p>
  @endfor
</header>

<section class="cards">
  @for(Summary.Row row : report.summary())
  <div class="card">
    <h3>${row.stage()}</h3>
    <dl>
      @for(Summary.Value value : row.values())
      <div><dt>${value.name()}</dt><dd>${value.text()}</dd></div>
      @endfor
    </dl>
    @if(!row.beside().isEmpty())
    <p>${row.besideName()}:@for(Summary.Value value : row.beside()) ${value.name()} <b>${value.text()}</b>@endfor</p>
    @endif
    @if(!row.remark().isEmpty())
    <p>${row.remark()}</p>
    @endif
  </div>
  @endfor
</section>

<section class="panel" id="replay">
  <div class="controls">
    <button id="play" type="button">Play</button>
    <div class="track">
      <canvas id="timeline" aria-label="How many are present, and when scanners were out"></canvas>
      <input id="time" type="range" step="1" aria-label="Time">
    </div>
    <output id="clock"></output>
    <select id="speed" aria-label="Speed">
      <option value="0.25">¼×</option>
      <option value="1" selected>1×</option>
      <option value="4">4×</option>
      <option value="16">16×</option>
      <option value="64">64×</option>
    </select>
  </div>
  <p id="out" class="notice" role="status"></p>
  <canvas id="floor" aria-label="The floor from above"></canvas>
  <div class="controls" id="layers"><p id="legend"></p></div>
  @for(String note : report.replayNotes())
  <p>${note}</p>
  @endfor
</section>

@template.sections(report.visits())

@if(!report.coherence().isEmpty())
<section class="panel">
  <h2>Who moves together</h2>
  <p>${report.coherenceCaption()} δ is the distance between two bodies, θ the angle between their velocities, and φ the angle between one's velocity and the way to the other.</p>
  @template.charts(report.coherence())
  @if(!report.confusion().isEmpty())
  !{List<String> found = List.of("side_by_side", "tandem", "none");}
  <table>
    <tr><th>true \ found</th>@for(String relation : found)<th>${relation.replace('_', ' ')}</th>@endfor</tr>
    @for(var row : report.confusion().entrySet())
    <tr>
      <th>${row.getKey().replace('_', ' ')}</th>
      @for(String relation : found)
      <td>@if(relation.equals("none") && row.getKey().equals("none"))–@else${row.getValue().getOrDefault(relation, 0)}@endif</td>
      @endfor
    </tr>
    @endfor
  </table>
  @endif
</section>
@endif

@for(Picture picture : report.interest())
<section class="panel">
  <h2>What holds their interest</h2>
  <p>The person who stayed longest, for up to three minutes. A target that starts with # is another track.</p>
  <img src="${picture.address()}" alt="${picture.title()}">
</section>
@endfor

<script id="data" type="text/plain">${report.replay()}</script>
<script type="module">$unsafe{report.script()}</script>
</body>
</html>
