@import java.util.List
@import org.footfall.report.Picture
@param List<Picture> pictures
<div class="charts">
  @for(Picture picture : pictures)
    <img src="${picture.address()}" alt="${picture.title()}">
  @endfor
</div>
