export const RISK_FACTORS = 'Item 1A. Risk Factors';

export const STEEL =
  'We buy most of our steel from two mills, and a strike or a fire at either would halt our plants within weeks. Other mills could not meet our tolerances at short notice.';
export const DEALERS =
  'Independent dealers sell nearly all of our tools, and they are free to favour the brands of our competitors. Our ten largest dealers made up 41% of sales in 2023.';
export const RECALLS =
  'A defect in a saw or a grinder can injure its user, and we may have to recall products or pay damages that exceed our insurance.';
export const TARIFFS =
  'New tariffs on imported motors would raise our costs, and we may be unable to pass the increase on to customers who have fixed-price contracts.';
export const FOUNDER =
  'Our founder controls a majority of the votes and can block any merger that other holders would welcome.';
